package rho.cli.command;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;
import com.google.inject.multibindings.MapBinder;
import rho.cli.terminal.Syntax;

/** Binds each command under its syntax, in the order of the help. A new command is a class, and a line here. */
public final class Commands extends AbstractModule {
    @Override
    protected void configure() {
        MapBinder<Syntax, Command> commands = MapBinder.newMapBinder(binder(), Syntax.class, Command.class);
        commands.addBinding(ListCommand.SYNTAX).to(ListCommand.class);
        commands.addBinding(DescribeCommand.SYNTAX).to(DescribeCommand.class);
        commands.addBinding(RunCommand.SYNTAX).to(RunCommand.class);
        commands.addBinding(CycleCommand.SYNTAX).to(CycleCommand.class);
        commands.addBinding(FindCommand.SYNTAX).to(FindCommand.class);
        commands.addBinding(RenderCommand.SYNTAX).to(RenderCommand.class);
        commands.addBinding(ViewCommand.SYNTAX).to(ViewCommand.class);
        commands.addBinding(NewCommand.SYNTAX).to(NewCommand.class);
        commands.addBinding(CheckCommand.SYNTAX).to(CheckCommand.class);

        bind(PluginLoader.class).to(PluginFolders.class);
        bind(PlayerWindow.class).in(Scopes.SINGLETON);
    }
}

package rho.cli.command;

import com.google.inject.ScopeAnnotation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks what is made once for each run of a command. With {@code --watch}, each save begins a run. */
@ScopeAnnotation
@Retention(RetentionPolicy.RUNTIME)
@interface PerRun {}

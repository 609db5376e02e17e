package rho.internal.load;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Manifest;
import rho.spi.PluginException;

/** Loads a plugin's jar and its libraries, with their exits redirected. */
class JarLoader extends URLClassLoader {
    JarLoader(List<Path> jars) {
        super(new URL[0], CoreOnlyLoader.INSTANCE);
        for (Path jar : jars) {
            try {
                addURL(jar.toUri().toURL());
            } catch (MalformedURLException e) {
                throw new PluginException(jar + " cannot be opened: " + e.getMessage(), e);
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL entry = findResource(name.replace('.', '/') + ".class");
        try {
            if (entry != null && uncached(entry) instanceof JarURLConnection connection) {
                try (InputStream in = connection.getInputStream()) {
                    byte[] original = in.readAllBytes();
                    byte[] code = rewrite(name, original, connection.getJarFileURL());
                    if (!Arrays.equals(code, original)) {
                        return define(name, code, connection);
                    }
                }
            }
            return super.findClass(name);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** Takes a class with the jar that it lies in. */
    byte[] rewrite(String name, byte[] classFile, URL jar) {
        return Exits.mayBeCalledBy(classFile) ? Rewriter.withoutExits(name, classFile) : classFile;
    }

    /** The class gets the package and the signers that it would have had, or its neighbours would be refused. */
    private Class<?> define(String name, byte[] code, JarURLConnection entry) throws IOException {
        String home = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        Manifest manifest = entry.getManifest();
        if (manifest != null && !home.isEmpty() && getDefinedPackage(home) == null) {
            definePackage(home, manifest, entry.getJarFileURL());
        }
        CodeSource source =
                new CodeSource(entry.getJarFileURL(), entry.getJarEntry().getCodeSigners());
        return defineClass(name, code, 0, code.length, source);
    }

    /** The JDK's cache of jars would keep this one open for good, and show its old contents once it is built anew. */
    private static URLConnection uncached(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return connection;
    }
}

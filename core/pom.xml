<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>rho</groupId>
    <artifactId>rho-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>rho-core</artifactId>
  <description>The SPIs, grids, detectors, plugin loading and the library.</description>

  <dependencies>
    <!-- It is packed into the jar, so nothing that uses the jar needs it. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>${asm.version}</version>
      <scope>compile</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The jar of the last build has ASM in it already. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- Objects are copied in another way where the JDK is open, as it is under the launchers. -->
          <execution>
            <id>opened-jdk</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/SavedTest.java</include>
                <include>**/AnyStateTest.java</include>
              </includes>
              <argLine>--add-opens=java.base/java.lang=ALL-UNNAMED ${quiet.logging}</argLine>
              <reportNameSuffix>opened</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>rho.internal.asm</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>org.ow2.asm:*</artifact>
                  <includes>
                    <include>org/**</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- The examples are compiled only to be linted. A plugin in one file needs no package. -->
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>examples</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../examples</root>
                  </compileSourceRoots>
                  <testExcludes>
                    <exclude>**/target/**</exclude>
                  </testExcludes>
                  <outputDirectory>${project.build.directory}/example-classes</outputDirectory>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing</arg>
                    <arg>-Xdoclint:all,-missing</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -Xep:DefaultPackage:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <excludePackageNames>rho.internal:rho.internal.*</excludePackageNames>
              <doctitle>rho ${project.version}</doctitle>
              <windowtitle>rho ${project.version}</windowtitle>
              <bottom>Apache License 2.0</bottom>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <detectOfflineLinks>false</detectOfflineLinks>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
              <use>false</use>
              <tags>
                <tag>
                  <name>implSpec</name>
                  <placement>a</placement>
                  <head>By default:</head>
                </tag>
              </tags>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>rho</groupId>
    <artifactId>rho-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>rho-viewer</artifactId>
  <description>Images, plots, saved pages and the player.</description>

  <dependencies>
    <dependency>
      <groupId>rho</groupId>
      <artifactId>rho-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.slotwise</groupId>
    <artifactId>slotwise</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>slotwise-bench</artifactId>
  <description>Speed and quality benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>org.slotwise</groupId>
      <artifactId>slotwise-solvers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slotwise</groupId>
      <artifactId>slotwise-instances</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

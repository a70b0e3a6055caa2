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
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>echarts</artifactId>
      <version>5.3.1</version>
      <exclusions>
        <!-- Its minified script already holds all that it needs. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
  </dependencies>
</project>

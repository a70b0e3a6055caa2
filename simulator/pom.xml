<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.slotwise</groupId>
    <artifactId>slotwise</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>slotwise-simulator</artifactId>
  <description>The event engine, the parts of online schedulers, and the schedulers.</description>

  <dependencies>
    <dependency>
      <groupId>org.slotwise</groupId>
      <artifactId>slotwise-heuristics</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.slotwise</groupId>
          <artifactId>slotwise-model</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>

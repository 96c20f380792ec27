<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.roadsight</groupId>
    <artifactId>roadsight</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>roadsight-jobs</artifactId>
  <description>The stages, and the public Java API.</description>

  <properties>
    <test.compilers>-XX:+TieredCompilation</test.compilers>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.roadsight</groupId>
      <artifactId>roadsight-data</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.roadsight</groupId>
      <artifactId>roadsight-vision</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.roadsight</groupId>
      <artifactId>roadsight-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.spullara.mustache.java</groupId>
      <artifactId>compiler</artifactId>
      <version>0.9.14</version>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

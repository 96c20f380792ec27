<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>examples</artifactId>
    <version>1</version>
  </parent>
  <artifactId>tuning</artifactId>
  <description>Asks about a frame, generates a dataset and trains.</description>

  <dependencies>
    <dependency>
      <groupId>org.roadsight</groupId>
      <artifactId>roadsight-jobs</artifactId>
      <version>${roadsight.version}</version>
    </dependency>
  </dependencies>
</project>

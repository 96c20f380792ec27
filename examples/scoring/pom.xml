<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>examples</artifactId>
    <version>1</version>
  </parent>
  <artifactId>scoring</artifactId>
  <description>Scores a file of answers, without libtorch, OpenCV or FFmpeg.</description>

  <dependencies>
    <dependency>
      <groupId>org.roadsight</groupId>
      <artifactId>roadsight-data</artifactId>
      <version>${roadsight.version}</version>
    </dependency>
  </dependencies>
</project>

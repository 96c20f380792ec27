# UniVLT, Table 4: what the curriculum and the replay each add.
extends: univlt
stages:
  - name: traffic-alone
    data:
      - dataset: own
  - name: together
    data:
      - dataset: driving
      - dataset: own
arms:
  direct: [traffic-alone]
  joint: [together]
  no-replay: [driving, traffic-alone]
  replay: [driving, traffic]

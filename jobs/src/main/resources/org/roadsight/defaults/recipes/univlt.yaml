# UniVLT, section 3.4, with the settings of the authors' scripts: driving data first, then traffic
# data with some of each driving set replayed.
detector: false
max_pixels: 225792
max_tokens: 1024
datasets:
  driving: [lingoqa, omnidrive, coda-lm]
training:
  epochs: 2
  batch: 48
  batch_unit: questions
  max_length: 4096
  validation_frames: 200
  rank: 8
  alpha: 32
  learning_rate: 0.0001
  warm_up: 0.05
  weight_decay: 0.1
  weighting: token
stages:
  - name: driving
    training: {epochs: 1, batch: 64}
    data:
      - dataset: driving
  - name: traffic
    data:
      - dataset: own
      - {dataset: driving, questions: 3000}

# For a small model on a CPU. With only a few hundred steps to spend, it takes one for every frame,
# at a higher rate than the papers use. Other recipes take from here what they leave out.
detector: true
training:
  epochs: 2
  batch: 1
  batch_unit: frames
  conversations: false
  validation_frames: 8
  rank: 8
  alpha: 32
  learning_rate: 0.0004
  warm_up: 0.05
  weight_decay: 0.1
  max_gradient_norm: 1
  weighting: early
stages:
  - name: tuning
    data:
      - dataset: own

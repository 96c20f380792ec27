# MITS, section 4.1 and Table 3: alignment on captions, then instruction tuning on all questions.
# A row of the paper's batch is a picture with all its questions. Rank and alpha are those of the
# authors' script.
detector: false
max_pixels: 2073600 # 1920x1080
max_tokens: 1024
training:
  epochs: 2
  batch: 16
  batch_unit: frames
  validation_frames: 200
  rank: 8
  alpha: 32
  learning_rate: 0.0001
  weight_decay: 0.1
  weighting: token
families:
  llava: {batch: 32, learning_rate: 0.0002}
stages:
  - name: alignment
    data:
      - {dataset: own, tasks: [caption]}
  - name: instruction
    data:
      - {dataset: own, captions: none}

# MITS, Table 4: BC+QA against OC+QA. The dataset needs both captions, from "generate --writer".
extends: mits
stages:
  - name: base-alignment
    data:
      - {dataset: own, tasks: [caption], captions: base}
  - name: optimized-alignment
    data:
      - {dataset: own, tasks: [caption], captions: optimized}
arms:
  base-captions: [base-alignment, instruction]
  optimized-captions: [optimized-alignment, instruction]

#!/bin/sh
# Trains a LoRA adapter into output/. For several GPUs: GPUS=8 sh train.sh
# MODEL names the same model by another path. Further arguments go to the trainer.
set -eu
cd "$(dirname "$0")"
GPUS=${GPUS:-1}
MODEL=${MODEL:-{{model}}}
BATCH={{batch}}

# These tell roadsight an adapter's pixel budget, and the frames that it has learnt.
describe_adapters() {
  for adapter in output output/checkpoint-*; do
    if [ -f "$adapter/adapter_config.json" ]; then cp roadsight.json pictures.json "$adapter"; fi
  done
}
trap describe_adapters EXIT
trap 'exit 1' HUP INT TERM

{{command}} \
  --num_train_epochs {{epochs}} --learning_rate {{learning_rate}} --lr_scheduler_type cosine \
  --warmup_ratio {{warm_up}} --weight_decay {{weight_decay}} --max_grad_norm {{max_gradient_norm}} \
  --per_device_train_batch_size 1 --gradient_accumulation_steps $(((BATCH + GPUS - 1) / GPUS)) \
  --output_dir output "$@"

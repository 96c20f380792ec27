NPROC_PER_NODE=$GPUS swift sft \
  --model "$MODEL" --model_type {{template}} --template {{template}} --use_hf true \
  --dataset train.jsonl --split_dataset_ratio 0{{validation}} \
  --max_length {{tokens}} --torch_dtype bfloat16 --add_version false --check_model false \
  --lora_rank {{rank}} --lora_alpha {{alpha}} --target_modules all-linear --freeze_vit true --freeze_aligner false

NPROC_PER_NODE=$GPUS llamafactory-cli train \
  --model_name_or_path "$MODEL" --template {{template}} --stage sft --do_train true \
  --dataset_dir . --dataset train{{validation}} \
  --image_max_pixels {{pixels}} --cutoff_len {{tokens}} --bf16 true \
  --finetuning_type lora --lora_rank {{rank}} --lora_alpha {{alpha}} --lora_target all

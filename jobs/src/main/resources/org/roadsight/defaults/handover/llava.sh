deepspeed --num_gpus "$GPUS" "${LLAVA:?Set LLAVA to the absolute path of a clone of haotian-liu/LLaVA}/llava/train/train_mem.py" \
  --deepspeed "$LLAVA/scripts/zero2.json" --model_name_or_path "$MODEL" --version v1 \
  --data_path train.json --image_folder . --image_aspect_ratio pad --lazy_preprocess True \
  --vision_tower openai/clip-vit-large-patch14-336 --mm_projector_type mlp2x_gelu \
  --mm_vision_select_layer -2 --mm_use_im_start_end False --mm_use_im_patch_token False \
  --model_max_length {{tokens}} --bf16 True --gradient_checkpointing True \
  --lora_enable True --lora_r {{rank}} --lora_alpha {{alpha}}

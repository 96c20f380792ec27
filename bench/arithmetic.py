"""The operations that a frame needs, from the model's configuration. A multiply-add counts as two.

A token that prompts share counts once. Logits count only where a token is chosen or scored. Only the
products with the model's weights and those of attention count: not the adapter's, nor the optimiser.
"""

import json
from pathlib import Path
from statistics import mean

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from work import EPOCHS, MODEL, Frame


class Arithmetic:
    def __init__(self, int8_cost: float = 1) -> None:
        """`int8_cost` weighs the products that `auto` runs in int8 on a CPU without AMX."""
        config = json.loads(
            Path(hf_hub_download(MODEL, "config.json", local_files_only=True)).read_text()
        )
        self.tokenizer = Tokenizer.from_file(
            hf_hub_download(MODEL, "tokenizer.json", local_files_only=True)
        )
        vision, text = config["vision_config"], config["text_config"]

        width, patches = vision["hidden_size"], (vision["image_size"] // vision["patch_size"]) ** 2
        products = 4 * width**2 + 2 * width * vision["intermediate_size"]
        layer = int8_cost * products + 2 * width * patches
        ends = width * (
            3 * vision["patch_size"] ** 2 + text["hidden_size"]
        )  # the embedding and the projector
        self.tile = 2 * patches * (vision["num_hidden_layers"] * layer + ends)
        self.picture = "<global-img>" + "<image>" * (patches // config["scale_factor"] ** 2)

        width, layers = text["hidden_size"], text["num_hidden_layers"]
        queries = text["head_dim"] * text["num_attention_heads"]
        keys = text["head_dim"] * text["num_key_value_heads"]
        outputs = 2 * queries + 2 * keys + 3 * text["intermediate_size"]
        self.token = 2 * layers * width * outputs * int8_cost
        self.glance = 4 * layers * width  # one token attending to one other
        self.logits = 2 * width * text["vocab_size"]
        self.int8_cost = int8_cost

    def answering(self, frame: Frame, generated: float) -> float:
        prompts = [self._prompt(question) for question in frame.questions]
        tokens, glances = self._tree(prompts)
        fed_back = generated - len(prompts)
        glances += fed_back * mean(map(len, prompts))
        return (
            self.tile
            + (tokens + fed_back) * self.token
            + glances * self.glance
            + generated * self.logits * self.int8_cost
        )

    def training(self, frame: Frame) -> float:
        answers = [self._encode(" " + answer) for answer in frame.answers]
        tokens, glances = self._tree(
            [
                self._prompt(asked) + told
                for asked, told in zip(frame.questions, answers, strict=True)
            ]
        )
        scored = sum(len(answer) + 1 for answer in answers)
        # Going back costs a frozen weight's product once more, and attention's twice more.
        return self.tile + EPOCHS * (
            2 * tokens * self.token + 3 * glances * self.glance + 2 * scored * self.logits
        )

    def _prompt(self, question: str) -> list[int]:
        around = "<fake_token_around_image>"
        return self._encode(
            f"<|im_start|>User:{around}{self.picture}{around}{question}<end_of_utterance>\nAssistant:"
        )

    def _encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    @staticmethod
    def _tree(sequences: list[list[int]]) -> tuple[int, float]:
        """The distinct tokens, and the pairs of a token and one that it sees."""
        nodes = {
            tuple(sequence[: end + 1]) for sequence in sequences for end in range(len(sequence))
        }
        return len(nodes), sum(map(len, nodes))

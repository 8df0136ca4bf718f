"""Run llama.cpp's server on a Llama-type checkpoint, as a peer to measure against."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import gguf
import httpx
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from tests.support.deadlines import Deadline


def convert(model, folder):
    """Write the checkpoint as float32, as 16 bits and as 8 bits, and return the files by those names."""
    config, vocabulary, chat = (
        json.loads(Path(hf_hub_download(model, f"{name}.json")).read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    files = {"float32": folder / "float32.gguf", "16 bits": folder / "f16.gguf", "8 bits": folder / "q8_0.gguf"}
    writer = gguf.GGUFWriter(files["float32"], "llama")
    _describe_shape(writer, config)
    _describe_tokenizer(writer, config, vocabulary, chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name, weight in load_file(hf_hub_download(model, "model.safetensors")).items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # transformers rotates the two halves of a head against each other, and llama.cpp rotates neighbours.
            weight = weight.unflatten(0, (-1, 2, head_size // 2)).transpose(1, 2).flatten(0, 2)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weight.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    for file in (files["16 bits"], files["8 bits"]):
        subprocess.run(["llama-quantize", files["float32"], file, file.stem.upper()], check=True, capture_output=True)
    return files


def _describe_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer, config, vocabulary, template):
    ids, special = vocabulary["model"]["vocab"], {each["content"] for each in vocabulary["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(vocabulary["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template)


@contextmanager
def serving(file, arguments):
    """Yield the address of a server on loopback, once it has loaded the model."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    command = ["llama-server", "--model", file, "--host", "127.0.0.1", "--port", port, "--offline", *arguments]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            in_time = Deadline()
            while in_time and not _is_ready(url := f"http://127.0.0.1:{port}"):
                assert server.poll() is None, f"{command} ended with status {server.returncode}"
                time.sleep(0.05)
            yield f"{url}/v1"
        finally:
            server.kill()


def _is_ready(url):
    try:
        return httpx.get(f"{url}/health").is_success
    except httpx.TransportError:
        return False

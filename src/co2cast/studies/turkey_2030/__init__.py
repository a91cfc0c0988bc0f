"""Kayakuş et al. (2023): one country's greenhouse gases from twelve inputs, by three models."""

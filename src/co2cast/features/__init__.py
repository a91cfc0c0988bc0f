"""From observations to the models' inputs."""

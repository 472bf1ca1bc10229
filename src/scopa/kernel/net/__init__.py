"""The net that corrects the handcrafted evaluation, and its inputs."""

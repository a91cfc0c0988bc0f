"""From config to places, files, candidates and jobs, with light imports only."""

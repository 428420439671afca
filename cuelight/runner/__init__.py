"""Programs that run outside the supervisor: model and ACP clients, tools, the output limiter."""

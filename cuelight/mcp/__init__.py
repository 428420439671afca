"""The MCP servers: a stage's tools for its agent, and a lead agent's tools for delegating."""

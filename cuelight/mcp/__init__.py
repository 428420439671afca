"""The MCP door: a stage's tools for its agent, or a lead agent's tools for delegating."""

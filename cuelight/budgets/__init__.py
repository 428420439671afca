"""Budgets: what each routine, agent and project may spend."""

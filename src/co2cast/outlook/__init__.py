"""Projections, scenarios and pledges."""

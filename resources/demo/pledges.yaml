# Invented pledges of the demo's invented countries, one of each kind.

Isles:
  cut: 10
  base_year: 2013
  land_use: included
  status: active
  note: The pledge is joint, so members have none of their own.
XCA:
  - limit: [450, 490]
    land_use: included
    land_use_level: -30
    status: active
  - cut: 45
    base_year: 2005
    per_gdp: true
    gases: co2
    status: active
XFE:
  cut: 25
  business_as_usual: 360
  with_support: {cut: 40}
  status: active
XZE:
  cut: 20
  business_as_usual: unstated
  status: intended

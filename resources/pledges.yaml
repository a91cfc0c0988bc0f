# National pledges (NDCs), in the form of the config's `pledges` key, which overrides them by party.
#
# The table is model-read from Climate Watch's transcriptions of the submitted texts
# (github.com/wri/ndc, CC BY 4.0), or from secondary accounts where a note says so. Addresses and
# status are those of the UNFCCC's registry in August 2026; the documents themselves were not opened.
# Levels are in Mt of CO2 equivalent. A party's main pledge comes first.

ARE:
  - limit: 182
    land_use: included
    status: archived
    note: Taken from a secondary account. The pledge for 2035 has replaced it.
    source: https://unfccc.int/sites/default/files/NDC/2023-07/Third%20Update%20of%20Second%20NDC%20for%20the%20UAE_v15.pdf
  - year: 2035
    cut: 47
    base_year: 2019
    land_use: included
    status: active
    note: The party puts 2019 at 196.3 Mt. Taken from a secondary account.
    source: https://unfccc.int/sites/default/files/2024-11/UAE-NDC3.0.pdf
ARG:
  limit: 349
  land_use: included
  status: active
  source: https://unfccc.int/sites/default/files/NDC/2022-05/Actualizacio%CC%81n%20meta%20de%20emisiones%202030.pdf
AUS:
  cut: 43
  base_year: 2005
  land_use: included
  status: active
  source: https://unfccc.int/sites/default/files/NDC/2022-06/Australias%20NDC%20June%202022%20Update%20%283%29.pdf
BRA:
  cut: 53.1
  base_year: 2005
  land_use: dominant
  status: active
  note: The party states the pledge as 1,200 Mt net, down from 2,560 Mt.
  source: https://unfccc.int/sites/default/files/NDC/2023-11/Brazil%20First%20NDC%202023%20adjustment.pdf
CAN:
  cut: [40, 45]
  base_year: 2005
  land_use: included
  status: active
  note: The party puts 2005 at 739 Mt. Whether that counts land use is unverified.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/Canada%27s%20Enhanced%20NDC%20Submission1_FINAL%20EN.pdf
CHN:
  cut: 65
  base_year: 2005
  per_gdp: true
  gases: co2
  land_use: unknown
  status: active
  note: The text says "over 65%". Its promise of a peak before 2030 is not judged here.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/China%E2%80%99s%20Achievements%2C%20New%20Goals%20and%20New%20Measures%20for%20Nationally%20Determined%20Contributions.pdf
EU27:
  cut: 55
  base_year: 1990
  land_use: included
  status: active
  note: The text says "at least 55%". The pledge is joint, so members have none of their own.
  source: https://unfccc.int/sites/default/files/NDC/2023-10/ES-2023-10-17%20EU%20submission%20NDC%20update.pdf
GBR:
  cut: 68
  base_year: 1990
  land_use: included
  status: active
  note: The text says "at least 68%".
  source: https://unfccc.int/sites/default/files/NDC/2022-09/UK%20NDC%20ICTU%202022.pdf
IDN:
  cut: 31.89
  business_as_usual: 2869
  with_support: {cut: 43.2}
  land_use: dominant
  status: active
  note: The text of 2025 moves to a range of 1,346 to 1,491 Mt.
  source: https://unfccc.int/sites/default/files/NDC/2022-09/ENDC%20Indonesia.pdf
IND:
  cut: 45
  base_year: 2005
  per_gdp: true
  land_use: excluded
  status: active
  note: Taken from a secondary account; which gases it covers is unverified. Forests have a target of their own.
  source: https://unfccc.int/sites/default/files/NDC/2022-08/India%20Updated%20First%20Nationally%20Determined%20Contrib.pdf
IRN:
  cut: 4
  business_as_usual: unstated
  with_support: {cut: 12}
  land_use: unknown
  status: intended
  note: The registry holds no document for it.
IRQ:
  cut: 3
  business_as_usual: unstated
  land_use: included
  status: active
  source: https://unfccc.int/sites/default/files/2026-01/NDC%20Report%20EN%20-%202025.pdf
JPN:
  cut: 46
  base_year: 2013
  land_use: included
  status: active
  note: The party states the pledge as 760 Mt, down from 1,408 Mt in fiscal 2013. Removals count in 2030 but not in the base year.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/JAPAN_FIRST%20NDC%20%28UPDATED%20SUBMISSION%29.pdf
KOR:
  cut: 40
  base_year: 2018
  land_use: included
  status: active
  note: The party puts 2018 at 727.6 Mt. Land use counts in 2030 but not in the base year.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/211223_The%20Republic%20of%20Korea%27s%20Enhanced%20Update%20of%20its%20First%20Nationally%20Determined%20Contribution_211227_editorial%20change.pdf
KWT:
  - wording: None for 2030
    not_assessable: There is no pledge for 2030.
    land_use: included
    status: active
    source: &kuwait https://unfccc.int/sites/default/files/NDC/2022-06/Kuwait%20updating%20the%20first%20NDC-English.pdf
  - year: 2035
    cut: 7.4
    business_as_usual: 142.3
    land_use: included
    status: active
    source: *kuwait
MEX:
  cut: 35
  business_as_usual: 991
  with_support: {cut: 40}
  land_use: included
  status: active
  note: The business-as-usual level leaves out removals.
  source: https://unfccc.int/sites/default/files/NDC/2022-11/Mexico_NDC_UNFCCC_update2022_FINAL.pdf
QAT:
  cut: 25
  business_as_usual: unstated
  land_use: unknown
  status: active
  source: https://unfccc.int/sites/default/files/NDC/2022-06/Qatar%20NDC.pdf
RUS:
  cut: 30
  base_year: 1990
  land_use: included
  status: active
  note: The text says down to 70% of 1990. Taken from a secondary account.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/NDC_RF_eng.pdf
SAU:
  wording: 278 Mt a year avoided by 2030
  not_assessable: The pledge gives no level from which the avoided emissions are counted.
  land_use: unknown
  status: active
  source: https://unfccc.int/sites/default/files/resource/202203111154---KSA%20NDC%202021.pdf
TUR:
  - limit: 695
    land_use: included
    land_use_level: &turkish_sink -57.0 # the inventory for 2020: 466.9 with land use, 523.9 without
    status: active
    note: The party states the pledge as 41% below a business-as-usual level of 1,175 Mt. Its inventory has land use absorbing 57 Mt in 2020.
    source: https://unfccc.int/sites/default/files/NDC/2023-04/T%C3%9CRK%C4%B0YE_UPDATED%201st%20NDC_EN.pdf
  - year: 2035
    limit: 643
    land_use: included
    land_use_level: *turkish_sink
    status: active
    note: Its inventory has land use absorbing 57 Mt in 2020.
    source: https://unfccc.int/sites/default/files/2025-11/The%20Second%20NDC%20of%20T%C3%BCrkiye.pdf
USA:
  cut: [50, 52]
  base_year: 2005
  land_use: included
  status: archived
  note: The party puts 2005 at 6,635 Mt net.
  source: https://unfccc.int/sites/default/files/NDC/2022-06/United%20States%20NDC%20April%2021%202021%20Final.pdf
ZAF:
  limit: [350, 420]
  land_use: included
  status: active
  source: https://unfccc.int/sites/default/files/NDC/2022-06/South%20Africa%20updated%20first%20NDC%20September%202021.pdf

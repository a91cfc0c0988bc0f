# Every file that the workflow can download. An edition with a hash is fixed for ever; one without
# is a live address whose content changes. Where a publisher refuses scripts or moves its files, the
# address is that of an archived copy. The World Bank has one file per indicator, named by its code.
#
# `table` holds the general table reader's options, the same as for a user's file (see
# docs/own-data.md); an edition's own `table` adds to them. `variables` declares what a source gives
# beyond resources/variables.csv.

statistical_review:
  title: Statistical Review of World Energy
  credit: Energy Institute (BP until 2022)
  licence: Energy Institute copyright. Quote with attribution; do not republish its tables.
  editions:
    '2015':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/open-numbers/ddf--bp--energy/b52550123e8423ae29e5a485739d6224b164f790/etl/source/bp-statistical-review-of-world-energy-2015-workbook.xlsx
      sha256: 3865638fe7e56a2f117c4030e5c7a1c91afcc264029a2d156b6b9760a304cc23
    '2016':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/open-numbers/ddf--bp--energy/36bbe2bbc2a9796a6dc33be1b61bd5a03ac37b34/etl/source/bp-statistical-review-of-world-energy-2016-workbook.xlsx
      sha256: 0bab199a37b3265a6967f624a4a31705578e9f11b93e74737d7cc1de4d79dbb5
    '2017':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/open-numbers/ddf--bp--energy/511bcb78eb18cddc9acb72a6ea6c1d05136c5c97/etl/source/bp-statistical-review-of-world-energy-2017-underpinning-data.xlsx
      sha256: 8b6bd5068d9601db98f0786f8e1102ab52b5700bee24f56476e73d1bcff8306e
    '2018':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/open-numbers/ddf--bp--energy/504b1616744bfa0d9bbb3e3c99022bb7796aff45/etl/source/bp-stats-review-2018-all-data.xlsx
      sha256: 76490c1d0b8811ed3494bd6c4398d90fa0ba3b6db4fc9a5cfaefbf4b1488133d
    '2019':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/jonathan-g/kayadata/b7136d94cbd408dec389de0863b9152bf33aa278/raw_data/bp-stats-review-2019-all-data.xlsx
      sha256: a40c9da01625afeed6545c6b734107c1ceb35436db05620d81e01f6f055ba0b1
    '2020':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/jonathan-g/kayadata/11fe4a9b778af21404ebd196d46f73cb7f4ea45a/raw_data/bp-stats-review-2020-all-data.xlsx
      sha256: eef5af46e5e8231639c05eff7175c0679db3ae1045298a5201dda6af615005a0
    '2021':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/jonathan-g/kayadata/a6c801aa749d447fd78a994c294ea602388eb19b/raw_data/bp-stats-review-2021-all-data.xlsx
      sha256: eb55b0042b5286348423129b334036e275af0e3924bd55677616234ec8340210
    '2022':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/jonathan-g/kayadata/8f0b29f02f05c35146be69eefb445656711f7c28/raw_data/bp-stats-review-2022-all-data.xlsx
      sha256: c83f8bbd426d0b3cffc6bbc2f2412f3ce7588f385bcc9a34b244b68f28ba0d37
    '2023':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/JGCRI/CEDS/2fd2db45961718bc02cbb099af3392b00aab4534/input/energy/Statistical_Review_of_World_Energy_2023.xlsx
      sha256: 828791acf237012c0909c41f160cda9221fc92020f09b85a9d65573aa03bfb4c
    '2024':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/jonathan-g/kayadata/843c849ca24d1fbb1d4882e4bae62a3773ee34cd/raw_data/EI-stats-review-2024-all-data.xlsx
      sha256: 8ee89ea895f59690cfb4794d099f631e2e5ca6e6b0659931e0af50dd0c7a13e6
    '2025':
      file: workbook.xlsx
      url: https://raw.githubusercontent.com/open-numbers/ddf--bp--energy/ac7967a1626fb84fe1293d429e1e951727b406bd/etl/source/Statistical%20Review%20of%20World%20Energy%20Data.xlsx
      sha256: 20cf809169cb2c88b2450cb819011937094d47fa2fafe19c0f39a7742728ade8

global_carbon_budget:
  title: 'Global Carbon Budget: fossil CO2 emissions'
  credit: Andrew and Peters, Global Carbon Project
  licence: CC BY 4.0
  table:
    series: {Total: co2_fossil}
    unit: Mt
    country_column: [ISO 3166-1 alpha-3, Country]
    skip: [St. Kitts-Nevis-Anguilla]  # it shares its code with Saint Kitts and Nevis
  editions:
    '2022':
      file: flat.csv
      url: https://zenodo.org/records/7215364/files/GCB2022v27_MtCO2_flat.csv
      sha256: 42658082b257b52d7d5d62b38ee28cbc8035e6b8fcce09153e27510a14892065
      table: {missing: [0]}
    '2024':
      file: flat.csv
      url: https://zenodo.org/records/13981696/files/GCB2024v17_MtCO2_flat.csv
      sha256: fdd271c93e6fa40b84571645acfaee06299012f1ab6c044ee130180b89bc3463
    '2025':
      file: flat.csv
      url: https://zenodo.org/records/17417124/files/GCB2025v15_MtCO2_flat.csv
      sha256: 20650c19b394d91b6b31cddff2fbc9508bcdbbed7c3f93660336f2f655f367ff

owid_energy:
  title: Energy dataset
  credit: Our World in Data
  licence: CC BY 4.0; its own sources keep their terms
  variables:  # on the way to ours
    hydro_power: {unit: EJ}
    wind: {unit: EJ}
    solar: {unit: EJ}
    biofuels: {unit: EJ}
  table:
    series:  # the release of 2026-09-10 renamed every column
      coal_consumption: coal
      coal_energy_twh: coal
      oil_consumption: oil
      oil_energy_twh: oil
      gas_consumption: gas
      gas_energy_twh: gas
      nuclear_consumption: nuclear
      nuclear_energy_twh: nuclear
      hydro_consumption: hydro
      hydro_energy_twh: hydro
      hydro_electricity: hydro_power
      hydro_electricity_twh: hydro_power
      wind_consumption: wind
      wind_energy_twh: wind
      solar_consumption: solar
      solar_energy_twh: solar
      biofuel_consumption: biofuels
      biofuels_energy_twh: biofuels
      other_renewable_consumption: other_renewables
      other_renewables_including_bioenergy_energy_twh: other_renewables
      primary_energy_consumption: primary_energy
      total_energy_twh: primary_energy
    unit: TWh
  editions:
    '2023-07-17':
      file: energy.csv
      url: https://raw.githubusercontent.com/owid/energy-data/3429588121b186d0e185937dc08a54642342b29d/owid-energy-data.csv
      sha256: 00cd4b34da817f8cdb3af3558424be0d122aeea328156cf2d1f948e2158e48d7
    '2026-09-10':
      file: energy.csv
      url: https://catalog.ourworldindata.org/garden/energy/2026-09-10/owid_energy/owid_energy.csv
      sha256: 9d8efc4a9b1cc2ffdfa7f7f6f1e171b2922e0be2d97c0edf2982e874357ed6de

wdi:
  title: World Development Indicators
  credit: World Bank
  licence: CC BY 4.0 (not checked for each indicator)
  editions:
    latest:
      url: https://api.worldbank.org/v2/en/indicator/{stem}?downloadformat=csv

unfccc:
  title: Greenhouse gas inventories of Annex I parties
  credit: UNFCCC
  licence: Free to use unchanged, with acknowledgement
  table: {variable: ghg_inventory, unit: kt}
  editions:
    '2022':
      file: ghg_without_land_use.xlsx
      url: https://raw.githubusercontent.com/Open-Earth-Foundation/OpenClimate/650deb7aca45a463cf3fa6c162e32c849715f1ef/harmonize/data/raw/UNFCCC_Annex1/Time%20Series%20-%20GHG%20total%20without%20LULUCF%2C%20in%20kt%20CO%E2%82%82%20equivalent.xlsx
      sha256: cbed18e307a058b70dd2e929e1eb894aaf7f611c502ef0c3ef45162235bd7383
    '2023':
      file: ghg_without_land_use.xlsx
      url: https://raw.githubusercontent.com/Open-Earth-Foundation/OpenClimate/b7cbeb1e627ab44fec610fcbb8caf6a91758dc8f/harmonize/data/raw/UNFCCC_Annex1/Time%20Series%20-%20GHG%20total%20without%20LULUCF%2C%20in%20kt%20CO%E2%82%82%20equivalent.xlsx
      sha256: 6ac75746cd8327adbeffb419e6070353f36f1f036457309c49ea346525843cbb

turkstat:
  title: Road motor vehicles
  credit: Turkish Statistical Institute
  licence: Not checked
  variables:
    vehicles: {unit: vehicles}
  table:
    country: TUR
    series: {Total: vehicles}
    skip: [2024(1)]  # the stock at the end of June
  editions:
    '2024':
      file: road_motor_vehicles.xls
      url: https://raw.githubusercontent.com/HakanAknc/TuikProje_Pandas/553192b504f2303ca4442123164dbbb5af314cf3/veriSeti_xls/2Motorlu%20kara%20ta%C5%9F%C4%B1t%20say%C4%B1s%C4%B1.xls
      sha256: cedf86ed17eeacfd01b0c79423cdd39e16b7ccc4a4a416db92f434ce0a64f144

fao_cattle:
  title: Cattle stocks
  credit: FAO, through Our World in Data
  licence: CC BY 4.0
  variables:
    cattle: {unit: animals}
  table: {variable: cattle}
  editions:
    '2022':
      file: cattle.csv
      url: https://raw.githubusercontent.com/nkar20/wics2025/d353abf1783bb6e4f40fe9a0332155db96240daa/cattle-livestock-count-heads.csv
      sha256: df3d9cc9464593f6c809e06f2e86f3ec2857ebd75fb8b820bc60bd8519555b9a

fred:
  title: Industrial production of Türkiye
  credit: OECD, through FRED
  licence: Not checked
  variables:
    industrial_production: {unit: 2015 = 100}
  table:
    country: TUR
    series: {TURPROINDMISMEI: industrial_production}
    duplicates: mean  # of the months
  editions:
    latest:
      file: TURPROINDMISMEI.csv
      url: https://fred.stlouisfed.org/graph/fredgraph.csv?id=TURPROINDMISMEI

un_population:
  title: World Population Prospects, probabilistic projections
  credit: United Nations, Population Division
  licence: CC BY 3.0 IGO
  variables:
    population_projection: {unit: people}
  table:
    sheet: Median
    variable: population_projection
    unit: thousand people
    # Never the name: "Micronesia" is a subregion here. Type tells the world from the other sums.
    country_column: [ISO3 Alpha-code, Type]
  editions:
    '2024':
      file: projections.xlsx
      url: https://raw.githubusercontent.com/dandrini/fair-shares/34f4d48ab30de3cce15813fba967783de6218293/data/population/un-owid-2025/UN_PPP2024_Output_PopTot.xlsx
      sha256: a10a0e620d325baa40d800e37b8ef41c2fbc36f56237d7570d91220cdf37d3cb

imf:
  title: 'World Economic Outlook: real GDP growth'
  credit: International Monetary Fund
  licence: Not checked
  editions:
    latest:
      file: NGDP_RPCH.json
      url: https://www.imf.org/external/datamapper/api/v1/NGDP_RPCH

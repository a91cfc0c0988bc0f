properties:
  studies:
    description: Published protocols to run, by a name that becomes a folder's.
    type: object
    propertyNames: {pattern: '^[a-z][a-z0-9_]*$'}
    additionalProperties:
      description: One study. What it leaves out is as in the protocol's paper.
      type: object
      additionalProperties: false
      properties:
        title:
          description: The heading of the study's page.
          type: string
        protocol:
          description: Whose method to follow.
          enum: [turkey_2030, middle_east, global_lags]
        enabled:
          description: False leaves the study out, and its sources with it.
          type: boolean
        countries:
          description: Codes, names or groups. `middle_east` pools them; the others take one place.
          type: array
          minItems: 1
          items: {type: string}
        years:
          description: The first and the last year that is modelled.
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer, minimum: 1900, maximum: 2100}
        origin:
          description: The last year that the chronological split trains on.
          type: integer
        inputs:
          description: The series that the models see. docs/studies.md lists them.
          type: array
          minItems: 1
          uniqueItems: true
          items: {type: string}
        min_correlation:
          description: The threshold of the Pearson filter in `turkey_2030`.
          type: number
          minimum: 0
          maximum: 1
        editions:
          description: Source to edition, or to the path of your own copy, for this study alone.
          type: object
          additionalProperties: false
          properties:
            statistical_review: &edition
              description: An edition from the catalogue, or the path of a file.
              type: [string, integer]
            unfccc: *edition
            wdi: *edition
            turkstat: *edition
            fred: *edition
            fao_cattle: *edition
            un_population: *edition
            imf: *edition
        seeds:
          description: How often everything random is repeated, with seeds 0, 1, 2 and so on.
          type: integer
          minimum: 1

properties:
  previous:
    description: >-
      The path of an earlier results folder. The report gains a page on what has changed since
      (docs/changes.md).
    type: [string, "null"]

- insert:
    - id: dsh-crew
      name: dsh-crew

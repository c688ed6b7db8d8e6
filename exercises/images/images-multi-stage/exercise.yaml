format: 1
activity: mend
difficulty: exam
minutes: 8
competencies: [images]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}

values:
  ns: {one_of: [anchor, anvil, arrow, atlas]}
  site: {one_of: [handbook, prospectus, brochure, newsletter]}
  version: {one_of: ["2.0", "3.1", "4.2", "5.3"]}
  issue: {token: 6}
  key: {token: 24}
  recipe: {token: 12}
  repository: {formula: "'registry.lab.test/' ~ ns ~ '/' ~ site"}

steps:
  - id: image
    checks:
      - id: published
        goal: The registry has `${{ repository }}:${{ version }}`, with the built page in it
        python: has_the_page
      - id: clean
        goal: No layer of it holds the key or the build script
        needs: [published]
        points: 3
        python: leaks_nothing

  - id: run
    checks:
      - id: image
        goal: Pod `${{ site }}` uses that image
        object: pod/${{ site }}
        path: $.spec.containers[0].image
        image: ${{ repository }}:${{ version }}
      - id: serves
        goal: It serves the signed page on port 80
        needs: [image]
        points: 2
        within: 8
        run:
          script: |
            address=$(kubectl get pod ${{ site }} -o 'jsonpath={.status.podIP}')
            [ -n "$address" ]
            curl -sSf -m 3 "http://$address/"
        matches: Issue ${{ issue }}\s+Signature [0-9a-f]{16}
        message: >-
          Pod `${{ site }}` does not serve the signed page at `/` on port 80. Look at its status, and at the files in
          it. If you have pushed the same tag twice, the node may still be using the first image.

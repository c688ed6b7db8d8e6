format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [images]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}

values:
  ns: {one_of: [acorn, alder, almond, aspen]}
  image: {one_of: [tide-report, wind-report, snow-report, rain-report]}
  version: {one_of: ["1.4", "2.1", "2.7", "3.2"]}
  alias: {one_of: [stable, approved, current]}
  region: {one_of: [highlands, lowlands, islands, borders]}
  uid: {between: [10001, 10099]}
  station: {token: 6}

steps:
  - id: build
    checks:
      - id: runs
        goal: Image `${{ image }}:${{ version }}` runs the script when it is given no command
        points: 2
        python: runs_the_script
      - id: settings
        goal: It sets `REGION`, and runs as user ${{ uid }}
        needs: [runs]
        python: has_the_settings
      - id: alias
        goal: "`${{ image }}:${{ alias }}` is the same image"
        needs: [runs]
        python: has_the_alias

  - id: save
    checks:
      - id: docker
        goal: "`docker.tar` holds the image in Docker's format"
        needs: [build/runs]
        python: saved_for_docker
      - id: oci
        goal: "`oci.tar` holds the image as an OCI archive"
        needs: [build/runs]
        python: saved_as_oci

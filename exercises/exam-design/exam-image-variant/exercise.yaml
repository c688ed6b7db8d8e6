format: 1
activity: build
difficulty: exam
minutes: 6
competencies: [images]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/

values:
  ns: {one_of: [billing-apps, invoice-apps, receipt-apps]}
  image: {one_of: [invoice-printer, invoice-writer, invoice-maker]}
  version: {one_of: ["2.3", "3.6", "4.1"]}
  channel: {one_of: [retail, wholesale, partner]}
  team: {one_of: [finance, accounts, treasury]}
  currency: {one_of: [EUR, JPY, CHF]}
  number: {between: [4100, 4900]}
  layout: {token: 6}

steps:
  - id: build
    checks:
      - id: sources
        goal: The Dockerfile and the script have not changed
        guard: true
        unchanged: {files: [invoice-image/docker/Dockerfile.release, invoice-image/src/print.sh]}
      - id: stage
        goal: Image `${{ image }}:${{ version }}` is built from the stage `runtime`
        built_image: {name: "${{ image }}:${{ version }}", run: ["1"]}
        reveal: false
        all_of:
          - path: $.output
            contains: layout ${{ layout }}
            message: A container of the image printed `{found}`, which is not the output of `src/print.sh`.
          - path: $.env.TRACE
            present: false
            message: The image has the variable `TRACE`, which only the stage `debug` sets.
          - path: $.user
            equals: "10001"
            message: The user of the image is `{found}`. The stage `runtime` sets user 10001.
      - id: settings
        goal: It was built with `CHANNEL` set to `${{ channel }}`, and has the label `team=${{ team }}`
        built_image: {name: "${{ image }}:${{ version }}"}
        all_of:
          - {path: $.env.CHANNEL, equals: "${{ channel }}"}
          - {path: $.labels.team, equals: "${{ team }}"}

  - id: run
    checks:
      - id: output
        goal: "`sample.txt` has the output for invoice ${{ number }} in ${{ currency }}"
        file: invoice-image/sample.txt
        format: text
        formula: value | trim
        equals: invoice ${{ number }} in ${{ currency }}, channel ${{ channel }}, layout ${{ layout }}, user 10001
        reveal: false
        message: >-
          The file contains `{found}`. It must have only the line for invoice ${{ number }} in ${{ currency }}, from the
          image that the first step describes.

  - id: export
    checks:
      - id: archive
        goal: "`invoice.tar` contains the image as an OCI archive"
        built_image: {name: "${{ image }}:${{ version }}", saved_in: invoice-image/invoice.tar, saved_as: oci}

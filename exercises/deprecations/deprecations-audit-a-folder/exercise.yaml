format: 1
difficulty: exam
activity: find
minutes: 10
competencies: [deprecations, crds]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [hangar, harvest, hatch, hyacinth]}
  group: {formula: "ns ~ '.archive.test'"}
  files: {shuffle: [billing, catalog, chat, export, gateway, ledger, maps, search, stock]}
  removed: {formula: "files[:3] | sort | join(' ')"}
  days: {between: [11, 45]}
  store: {one_of: [cold, glacier, offsite, tape]}

setup:
  - script: folder.sh

steps:
  - id: audit
    checks:
      - id: list
        goal: "`api-audit-removed.txt` names just the files that use a version that is not served"
        points: 3
        run:
          script: |
            test -f api-audit-removed.txt || { echo missing; exit 0; }
            tr -s ' ,\t\r' '\n' < api-audit-removed.txt | tr -d "\"'" | sed -e 's|.*/||' -e 's|\.yaml$||' -e '/^-*$/d' |
              sort -u | xargs echo
        all_of:
          - not: {equals: missing}
            message: There is no file `api-audit-removed.txt` in your home folder.
          - equals: ${{ removed }}
            reveal: false
            message: "The list lacks a file, or has one too many. It names: {found}."

  - id: warning
    checks:
      - id: version
        goal: "`api-audit-ported.yaml` uses the version that the warning recommends"
        file: api-audit-ported.yaml
        format: text
        matches: 'apiVersion"?:\s*["'']?${{ group }}/v2\b'
        reveal: false
        message: The file does not use the version that the warning recommends.
      - id: settings
        goal: The API accepts the object, and it has the same name and settings
        needs: [version]
        points: 2
        file: api-audit-ported.yaml
        object: archive/${{ files[3] }}
        path: $.spec
        equals: {store: "${{ store }}", retention: {days: "${{ days }}"}}
        reveal: false
        message: "Its settings do not mean what the old ones did. It has: {found}."

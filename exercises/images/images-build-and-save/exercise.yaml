format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [images]
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/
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
        built_image: {name: "${{ image }}:${{ version }}", run: []}
        path: $.output
        contains: station ${{ station }}
        reveal: false
        message: The container printed `{found}`. It should print the report of the script.
      - id: script
        goal: The script has not changed
        guard: true
        needs: [runs]
        parts:
          - unchanged: {files: [images-build-and-save/report.sh]}
          - built_image:
              name: ${{ image }}:${{ version }}
              holds:
                the original report.sh: 'from station ${{ station }}, for region .\{REGION:-unknown\}, by user .\(id -u\)'
      - id: settings
        goal: It is based on `busybox:1.37`, sets `REGION`, and runs as user ${{ uid }}
        needs: [runs]
        parts:
          # The last FROM line. A variable or the name of an earlier stage is not followed.
          - file: images-build-and-save/Dockerfile
            format: text
            read_as: lines
            formula: >-
              ('\n' ~ value | join('\n') | lower | replace('\t', ' ')).split('\nfrom ')[-1].split('\n')[0] | trim
            matches: '(^|[ /])busybox:1\.37(\.0)?( |@|$)|\$|^[\w.-]+( |$)'
            not: {matches: '^(alpine|busybox|debian|httpd|nginx|ubuntu)( |$)'}
            message: The last `FROM` in the Dockerfile has `{found}`. The task asks for `busybox:1.37`.
          - file: images-build-and-save/Dockerfile
            format: text
            matches: '(?im)1\.37|\A(\s*(#|ARG\s).*\n)*\s*ARG\s+\w+\s*$'  # or a build argument gives it
            message: No stage of the Dockerfile is based on `busybox:1.37`.
          - built_image: {name: "${{ image }}:${{ version }}"}
            all_of:
              - path: $.env.REGION
                present: true
                message: The environment of the image has no `REGION`. The task asks for `${{ region }}`.
              - {path: $.env.REGION, equals: "${{ region }}"}
              - path: $.user
                not: {matches: "^(root|0)?(:|$)"}
                message: The user of the image is `{found}`, which means root. The task asks for ${{ uid }}.
          - built_image: {name: "${{ image }}:${{ version }}", run: []}
            path: $.output
            contains: for region ${{ region }}, by user ${{ uid }}.
            reveal: false
            message: The script printed `{found}`. The task asks for region `${{ region }}` and user ${{ uid }}.
      - id: alias
        goal: "`${{ image }}:${{ alias }}` is the same image"
        needs: [runs]
        built_image: {name: "${{ image }}:${{ version }}", also_named: "${{ image }}:${{ alias }}"}
        hint: Add the second name after your last build.

  - id: save
    checks:
      - id: docker
        goal: "`docker.tar` contains the image in Docker's format"
        needs: [build/runs]
        built_image: {name: "${{ image }}:${{ version }}", saved_in: images-build-and-save/docker.tar}
      - id: oci
        goal: "`oci.tar` contains the image as an OCI archive"
        needs: [build/runs]
        built_image: {name: "${{ image }}:${{ version }}", saved_in: images-build-and-save/oci.tar, saved_as: oci}

accepted:
  - changes: ["images-build-and-save/Dockerfile: last line dropped", "images-build-and-save/Dockerfile: line added"]
    reason: The Dockerfile is changed after the build. All its lines but `FROM` are judged in the image, which is still right.

format: 1
activity: mend
difficulty: exam
minutes: 8
competencies: [images]
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}

values:
  ns: {one_of: [anchor, anvil, arrow, atlas]}
  site: {one_of: [handbook, prospectus, brochure, newsletter]}
  version: {one_of: ["2.0", "3.1", "4.2", "5.3"]}
  # The issue, the key, and the signature that build.sh makes of them.
  edition:
    one_of:
      - [vps366, tgrm96mdsgsszpv3g4rvdp5q, "09b31ee4386afabf"]
      - [tccc92, g2mm7m7sscj8ctks97mrh4wd, "d547261604439d62"]
      - [scv9q2, zgkghqp7czj9z7q59mg4r7j9, "f4f410e1cfd335f2"]
      - [m9jcgw, gvdt8wzv4t23vh4jpkrwd6kj, "e1a030b0b7e7dc13"]
      - [c459gv, kcwztgwmq86mzwc524t3ksss, "ee3ee239b9237a69"]
      - [j684kt, kdcck45cvcvqwk7wjzvwcd34, "3b63cd818987f73f"]
  issue: {formula: "edition[0]"}
  key: {formula: "edition[1]"}
  signature: {formula: "edition[2]"}
  recipe: {token: 12}
  repository: {formula: "'registry.lab.test/' ~ ns ~ '/' ~ site"}

steps:
  - id: image
    checks:
      - id: sources
        goal: The script, the key and the text of the page have not changed
        guard: true
        unchanged: {files: [images-multi-stage/build.sh, images-multi-stage/signing.key, images-multi-stage/page.txt]}
      - id: published
        goal: The registry has `${{ repository }}:${{ version }}`, based on `nginx:1.28`, with the page that the build writes
        parts:
          - built_image:
              name: ${{ repository }}:${{ version }}
              pushed: true
              holds:
                the page with the right signature: Signature ${{ signature }}
          # The last FROM line. A variable or the name of an earlier stage is not followed.
          - file: images-multi-stage/Dockerfile
            format: text
            read_as: lines
            formula: >-
              ('\n' ~ value | join('\n') | lower | replace('\t', ' ')).split('\nfrom ')[-1].split('\n')[0] | trim
            matches: '(^|[ /])nginx:1\.28(\.0)?( |@|$)|\$|^[\w.-]+( |$)'
            not: {matches: '^(alpine|busybox|debian|httpd|nginx|ubuntu)( |$)'}
            message: The last `FROM` in the Dockerfile has `{found}`. The task asks for `nginx:1.28`.
          - file: images-multi-stage/Dockerfile
            format: text
            matches: '(?im)1\.28|\A(\s*(#|ARG\s).*\n)*\s*ARG\s+\w+\s*$'  # or a build argument gives it
            message: No stage of the Dockerfile is based on `nginx:1.28`.
          - file: images-multi-stage/Dockerfile
            format: text
            matches: (?ims)^\s*RUN\s.*(build\.sh|--mount)|^\s*(COPY|ADD)\s[^\n]*build\.sh.*^\s*RUN\s
            message: No `RUN` instruction in the Dockerfile runs `build.sh`. The page must be written during the build.
      - id: clean
        goal: No layer of it contains the key or the build script
        needs: [published]
        points: 3
        built_image:
          name: ${{ repository }}:${{ version }}
          pushed: true
          lacks: {signing.key: "${{ key }}", build.sh: "${{ recipe }}"}
        hint: Push the image again after each build.

  - id: run
    checks:
      - id: image
        goal: Pod `${{ site }}` runs that image, with no volume and no command of its own
        object: pod/${{ site }}
        all_of:
          - path: $.computed.containers[*]
            count: 1
            message: The Pod has {found} containers. The task asks for one.
          - path: $.spec.containers[0].image
            any_of: [{image: "${{ repository }}:${{ version }}"}, {matches: "^${{ repository }}@sha256:"}]
          - {path: $.spec.volumes, present: false}
          - {path: "$.spec.containers[*].command", match: all, present: false}
          - {path: "$.spec.containers[*].args", match: all, present: false}
      - id: serves
        goal: It serves the signed page on port 80
        needs: [image]
        points: 2
        within: 8
        request: {url: "http://${{ site }}/", to: "pod/${{ site }}"}
        path: $.body
        matches: Issue ${{ issue }}\s+Signature ${{ signature }}
        message: The Pod serves `{found}` at `/`, which is not the signed page.
        hint: If you have pushed the same tag twice, the node may still use the first image.

accepted:
  - changes: ["images-multi-stage/Dockerfile: not changed"]
    reason: The task allows a change to the Dockerfile, but does not demand one. A squashed build of the old one is clean too.
  - changes: ["pod/${{ site }} spec.containers[*].name: changed", "pod/${{ site }} spec.containers[web].imagePullPolicy: dropped"]
    reason: The task gives no name and no pull policy for the container.

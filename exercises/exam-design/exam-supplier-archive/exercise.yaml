format: 1
activity: find
difficulty: exam
minutes: 6
competencies: [images, workloads]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/

values:
  ns: {one_of: [freight-apps, parcel-apps, courier-apps]}
  pod: {one_of: [tracker, locator, scanner]}
  version: {one_of: ["1.8", "2.2", "5.0"]}
  tags: {shuffle: [rc1, rc2, rc3]}
  ports: {shuffle: [7070, 7171, 7272, 7373]}
  build: {token: 6}
  repository: {formula: "'registry.lab.test/' ~ ns ~ '/' ~ pod"}

setup:
  - script: archive.sh

steps:
  - id: find
    checks:
      - id: tag
        goal: "`approved.txt` has the tag of the approved image"
        label: Tag of the approved image
        answer: supplier-delivery/approved.txt
        matches: ^((localhost/)?supplier/tracking:)?${{ tags[0] }}$

  - id: push
    checks:
      - id: pushed
        goal: The registry has the approved image as `${{ repository }}:${{ version }}`
        built_image: {name: "${{ repository }}:${{ version }}", pushed: true}
        reveal: false
        all_of:
          - path: $.labels.review
            default: not set
            equals: approved
            message: The label `review` of the image in the registry is `{found}`. It must be `approved`.
          - path: $.env.BUILD
            default: ""
            equals: ${{ build }}
            message: The image in the registry is not the approved image from the archive.

  - id: run
    checks:
      - id: pod
        goal: Pod `${{ pod }}` uses that image, and declares the port that the image exposes
        object: pod/${{ pod }}
        all_of:
          - path: $.spec.containers[0].image
            image: ${{ repository }}:${{ version }}
          - path: $.spec.containers[0].ports[*].containerPort
            match: all
            default: none
            equals: ${{ ports[0] }}
            reveal: false
            message: The declared container port is `{found}`, which is not the port that the approved image exposes.
      - id: serves
        goal: The Pod is running the approved build
        needs: [push/pushed, pod]
        within: 8
        request: {url: "http://${{ pod }}:${{ ports[0] }}/", to: "pod/${{ pod }}"}
        path: $.body
        contains: build ${{ build }}
        reveal: false
        message: The Pod answers `{found}`, which is not the approved build.
        hint: If you have pushed the same tag twice, the node may still use the first image.

accepted:
  - changes: ["pod/${{ pod }} spec.containers[*].name: changed"]
    reason: The task does not name the container.

format: 1
difficulty: exam
activity: find
minutes: 6
competencies: [monitoring, resources]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  kubectl top pod: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_top/kubectl_top_pod/
  Resource Management for Pods and Containers:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

values:
  ns: {one_of: [peak-ops, plateau-ops, prairie-ops]}
  large: {one_of: [transcoder, uploader, watermarker]}
  middle: {one_of: [archiver, cataloguer, fetcher]}
  small: {one_of: [mailer, notifier, pinger]}
  request: {one_of: [24, 28, 32]}
  limit: {one_of: [56, 64, 72]}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 3

steps:
  - id: report
    checks:
      - id: usage
        goal: The file shows the CPU and memory usage of the three Pods, from the most memory to the least
        file: memory-request/usage.txt
        format: text
        all_of:
          - matches: '${{ large }}-\S+\s.*\d+m\s+\d+Mi'
            message: The file has no line with the name, CPU usage and memory usage of the Pod of `${{ large }}`.
          - matches: '${{ middle }}-\S+\s.*\d+m\s+\d+Mi'
            message: The file has no line with the name, CPU usage and memory usage of the Pod of `${{ middle }}`.
          - matches: '${{ small }}-\S+\s.*\d+m\s+\d+Mi'
            message: The file has no line with the name, CPU usage and memory usage of the Pod of `${{ small }}`.
          - read_as: lines
            all_of:
              - path: $[*]
                match: all
                # The last two are the rule and the totals that --sum adds.
                matches: '^(NAME|POD)\s|^(${{ large }}|${{ middle }}|${{ small }})-|^[\s_]+$|^\s*\d+m\s+\d+Mi\s*$'
                message: The file has the line `{found}`, which is not about a Pod of the three Deployments.
          - matches: '(?s)${{ large }}-.*${{ middle }}-.*${{ small }}-'
            message: The Pods are not sorted from the highest memory usage to the lowest.

  - id: find
    checks:
      - id: deployment
        goal: The file names the Deployment whose Pod used more memory than it requested
        label: Deployment
        answer: memory-request/deployment.txt
        matches: '^(deploy(ment)?s?(\.apps)?/)?${{ middle }}$'
        hint: >-
          Write the name of the Deployment, and not of its Pod. Compare each usage with the request, and not the limit.

  - id: resize
    checks:
      - id: rest
        goal: Only the memory settings of that Deployment have changed
        guard: true
        parts:
          - unchanged:
              objects:
                - deployment/${{ large }}
                - deployment/${{ small }}
          - unchanged:
              objects: ["deployment/${{ middle }}"]
              except: ["$.spec.template.spec.containers[*].resources.*.memory"]
      - id: memory
        goal: That Deployment runs with a memory request of ${{ request }}Mi and a limit of ${{ limit }}Mi
        parts:
          - object: deployment/${{ middle }}
            path: $.spec.template.spec.containers[?@.name=='main'].resources
            all_of:
              - {path: $.requests.memory, quantity: "${{ request }}Mi"}
              - {path: $.limits.memory, quantity: "${{ limit }}Mi"}
          - healthy: {object: "deployment/${{ middle }}", seconds: 0, ready_within: 20}

accepted:
  - changes: ["memory-request/usage.txt: first line dropped"]
    reason: That line is the table's heading, and the task does not demand one.
  - changes: ["memory-request/usage.txt: last line dropped"]
    reason: With `--sum` that line has the totals, which the task does not demand. A missing Pod fails.

format: 1
difficulty: exam
activity: find
minutes: 6
competencies: [services, monitoring]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  kubectl Quick Reference: https://kubernetes.io/docs/reference/kubectl/quick-reference/

values:
  ns: {one_of: [fir-net, hazel-net, holly-net]}
  services: {shuffle: [atlas, beacon, compass, dial, sextant]}
  pods: {shuffle: [tiles-one, tiles-two]}
  status: {one_of: [9001, 9011, 9021]}
  front: {one_of: [7100, 7200, 7300]}
  node_ports: {shuffle: [30041, 30043, 30046, 30048]}
  code: {token: 6}
  other_code: {token: 6}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 2

steps:
  - id: list
    checks:
      - &rest
        id: rest
        goal: The Services, the Pods and their ConfigMaps are unchanged
        guard: true
        unchanged:
          objects:
            - service/${{ services[0] }}
            - service/${{ services[1] }}
            - service/${{ services[2] }}
            - service/${{ services[3] }}
            - service/${{ services[4] }}
            - pod/${{ pods[0] }}
            - pod/${{ pods[1] }}
            - configmap/${{ pods[0] }}
            - configmap/${{ pods[1] }}
      - id: node-ports
        goal: The file lists each NodePort Service with its node port, and no other Service
        saved_list:
          file: service-inventory/node-ports.txt
          of: services
          rows: $[?@.spec.type=='NodePort']
          columns: [$.metadata.name, "$.spec.ports[0].nodePort"]

  - id: find
    checks:
      - *rest
      - id: service
        goal: The file names the Service that sends traffic to Pod `${{ pods[0] }}`
        label: Service
        answer: service-inventory/service.txt
        one_of: ["${{ services[0] }}", "service/${{ services[0] }}", "svc/${{ services[0] }}"]
        hint: A Service selects a Pod only if the Pod has every label of the selector.

  - id: request
    checks:
      - *rest
      - id: reply
        goal: The file contains the reply from the Service's port `status`
        label: Reply
        answer: service-inventory/reply.txt
        equals: ${{ code }}-${{ status }}
        hint: Use the number of the Service's port that is named `status`, and save only the body of the reply.

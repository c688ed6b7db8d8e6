apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${{ crd }}
spec:
  group: ${{ group }}
  scope: Namespaced
  names: {plural: logstreams, singular: logstream, kind: LogStream}
  versions:
${% for name, current in [("v1alpha1", "false"), ("v1", "true")] %}
    - name: ${{ name }}
      served: ${{ current }}
      storage: ${{ current }}
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [source]
              properties:
                source: {type: string}
            status:
              type: object
              properties:
                phase: {type: string}
${% endfor %}

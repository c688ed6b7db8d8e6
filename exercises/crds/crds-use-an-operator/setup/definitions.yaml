apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${{ plural }}.${{ group }}
spec:
  group: ${{ group }}
  scope: Namespaced
  names: {kind: ${{ kind }}, plural: ${{ plural }}, shortNames: [demo] }
  versions:
    - name: ${{ version }}
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.${{ count_field }}, statusReplicasPath: .status.pods}
      additionalPrinterColumns:
        - {name: Wanted, type: integer, jsonPath: .spec.${{ count_field }} }
        - {name: Pods, type: integer, jsonPath: .status.pods}
      schema:
        openAPIV3Schema:
          description: A demo of the application. The operator runs a Deployment of the same name for it.
          type: object
          required: [spec]
          properties:
            spec:
              description: What to run.
              type: object
              properties:
                ${{ count_field }}:
                  description: How many pods to run.
                  type: integer
                  minimum: 0
                  maximum: 3
                  default: 0
                ${{ track_field }}:
                  description: Which version of the application to run. Settled is v1, Current is v2, and Early is v3.
                  type: string
                  enum: [Settled, Current, Early]
                  default: Settled
            status:
              description: Written by the operator.
              type: object
              properties:
                pods: {description: How many pods there are., type: integer}

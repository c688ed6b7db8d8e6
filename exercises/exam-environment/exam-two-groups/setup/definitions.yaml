${% macro definition(plural, kind, group, scope) %}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${{ plural }}.${{ group }}
spec:
  group: ${{ group }}
  scope: ${{ scope }}
  names: {plural: ${{ plural }}, kind: ${{ kind }}}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
${%- endmacro %}
${{ definition("vouchers", "Voucher", shop, "Namespaced") }}
                percent: {type: integer, minimum: 1, maximum: 100, description: The discount in percent.}
                expired: {type: boolean, description: Whether the offer has ended.}
                redemption:
                  type: object
                  description: Limits on the use of the voucher.
                  properties:
                    ${{ fields[0] }}: {type: integer, description: How many times one customer can use the voucher.}
                    ${{ fields[1] }}: {type: integer, description: How many times all customers together can use the voucher.}
                    ${{ fields[2] }}: {type: integer, description: How many different customers can use the voucher.}
${{ definition("vouchers", "Voucher", partner, "Namespaced") }}
                percent: {type: integer, description: The share that the partner pays in percent.}
                expired: {type: boolean, description: Whether the contract has ended.}
${{ definition("salesregions", "SalesRegion", shop, "Cluster") }}
                currency: {type: string}
${{ definition("resellers", "Reseller", partner, "Namespaced") }}
                country: {type: string}

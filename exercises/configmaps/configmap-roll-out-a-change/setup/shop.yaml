apiVersion: v1
kind: ConfigMap
metadata:
  name: contact
data:
  address: office@shop.test
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ old }}
immutable: true
data: {TAX: "20", POSTAGE: "${{ postage }}", CURRENCY: ${{ currency }}}
${% for name in ["storefront", "checkout", "refunds"] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
${% if name == "storefront" %}
          env:
            - name: CONTACT
              valueFrom:
                configMapKeyRef: {name: contact, key: address}
${% elif name == "checkout" %}
          envFrom:
            - configMapRef: {name: ${{ old }}}
          volumeMounts:
            - {name: settings, mountPath: /etc/rates}
      volumes:
        - name: settings
          configMap: {name: ${{ old }}}
${% else %}
          envFrom:
            - configMapRef: {name: ${{ old }}}
          volumeMounts:
            - {name: settings, mountPath: /etc/contact, subPath: address}
      volumes:
        - name: settings
          configMap: {name: contact}
${% endif %}
${% endfor %}

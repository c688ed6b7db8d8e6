# question: no-address
kubectl create service clusterip shop --tcp=80
kubectl create service clusterip wiki --tcp=80
kubectl create ingress wiki --class=public --rule='wiki.example.com/*=wiki:80'
kubectl create ingress shop --class=nginx --rule='shop.example.com/*=shop:80,tls'
kubectl wait ingress/shop --for=jsonpath='{.status.loadBalancer.ingress[0].ip}' --timeout=60s

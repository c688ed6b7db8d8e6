kubectl wait --for=condition=Established crd/vouchers.${{ shop }} crd/vouchers.${{ partner }} --timeout=60s

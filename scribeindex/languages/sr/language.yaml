name: Serbian

<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:include href="text.xsl"/>

  <xsl:template match="receipt">
    <xsl:apply-templates select="." mode="heading"/>
    <xsl:value-of select="$nl"/>
    <xsl:apply-templates select="envelope"/>
    <xsl:if test="refusal">
      <xsl:call-template name="section"><xsl:with-param name="title">Refused</xsl:with-param></xsl:call-template>
      <xsl:apply-templates select="refusal"/>
    </xsl:if>
    <xsl:if test="warning">
      <xsl:call-template name="section"><xsl:with-param name="title">Accepted, but take note</xsl:with-param></xsl:call-template>
      <xsl:apply-templates select="warning"/>
    </xsl:if>
    <xsl:call-template name="orders"/>
    <xsl:if test="not(order)"><xsl:value-of select="concat($nl, 'No orders are on file.', $nl)"/></xsl:if>
    <xsl:apply-templates select="p | quote"/>
  </xsl:template>

  <xsl:template match="refusal | warning">
    <xsl:text>- </xsl:text>
    <xsl:if test="@source"><xsl:value-of select="concat('line ', @line, ': ', @source, $nl, '    ')"/></xsl:if>
    <xsl:apply-templates select="." mode="words"/>
    <xsl:value-of select="$nl"/>
  </xsl:template>
</xsl:stylesheet>

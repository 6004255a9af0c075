<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:include href="html.xsl"/>

  <xsl:template match="receipt">
    <xsl:call-template name="title">
      <xsl:with-param name="words"><xsl:apply-templates select="." mode="heading"/></xsl:with-param>
    </xsl:call-template>
    <xsl:apply-templates select="envelope"/>
    <xsl:call-template name="list">
      <xsl:with-param name="title">Refused</xsl:with-param>
      <xsl:with-param name="items" select="refusal"/>
    </xsl:call-template>
    <xsl:call-template name="list">
      <xsl:with-param name="title">Accepted, but take note</xsl:with-param>
      <xsl:with-param name="items" select="warning"/>
    </xsl:call-template>
    <xsl:call-template name="orders"/>
    <xsl:if test="not(order)"><p>No orders are on file.</p></xsl:if>
    <xsl:apply-templates select="p | quote"/>
  </xsl:template>

  <xsl:template match="refusal | warning">
    <li>
      <xsl:if test="@source">line <xsl:value-of select="@line"/>: <code><xsl:value-of select="@source"/></code><br/></xsl:if>
      <xsl:apply-templates select="." mode="words"/>
    </li>
  </xsl:template>
</xsl:stylesheet>
